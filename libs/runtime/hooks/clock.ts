import type { Guard } from '../run.js';

const WEEKDAY = new Intl.DateTimeFormat('en', { weekday: 'long', timeZone: 'UTC' });

/** Tells the model the caller's date and zone, after the prefix, which stays the same from day to day. */
export const clock: Guard = {
  name: 'clock',
  role: 'guard',
  beforeModel(prompt, { run: { now } }) {
    const [date, time, offset] = [now.slice(0, 10), now.slice(11, 16), /[+-]\d\d:\d\d$/.exec(now)?.[0] ?? ''];
    const today = `Today is ${WEEKDAY.format(new Date(date))} ${date}, ${time} (UTC${offset}).`;
    return { ...prompt, notes: [today, ...prompt.notes] };
  },
};
