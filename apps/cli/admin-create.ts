import { z } from 'zod';
import { loginSchema, STAFF_LIMITS, workEmailSchema } from '#contracts';
import { Settings } from '#platform';
import { weaknessOf } from '#sign-on';
import { FirstAdmin } from '#staff';
import { withModules } from '../server/offline.js';
import { checked } from './input.js';
import { readPassword } from './password.js';

const optionsSchema = z.object({
  email: workEmailSchema,
  name: z.string().trim().min(1).max(STAFF_LIMITS.name).optional(),
  reset: z.boolean().default(false),
});

export async function adminCreate(given: object): Promise<void> {
  const options = checked(optionsSchema, given, '--');
  const settings = new Settings({ TRIPDESK_LOG: 'error', ...process.env });
  const { password } = checked(loginSchema, { email: options.email, password: await readPassword() });
  const weakness = weaknessOf(password, options.email);
  if (weakness) throw new Error(weakness.en);

  const { existed, samples } = await withModules(settings, (app) =>
    app.get(FirstAdmin).create({ ...options, password }),
  );
  console.log(
    existed
      ? `${options.email} is now an admin, with the new password.`
      : `Created the admin ${options.email}.`,
  );
  console.log('Start TripDesk, sign in, and open Company for the checklist.');
  if (samples > 0)
    console.log(`Sample accounts can still sign in (${samples}). Deactivate them under Company, People.`);
}
