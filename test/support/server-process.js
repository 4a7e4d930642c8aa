// The built server as a process of its own, to be killed. Its nth run hangs after as many commits of its journal
// as the nth number in HANG_AFTER says. It prints its address, and then the id of each run that hangs.
import { startServer } from '../../dist/apps/server/start.js';
import { AGENT_NAMES, answerMessage } from '../../dist/libs/agents/index.js';
import { Clock, Settings } from '../../dist/libs/platform/index.js';
import { readModelSettings } from '../../dist/libs/runtime/index.js';

const { HANG_AFTER, NOW, ROLE } = process.env;
const boundaries = JSON.parse(HANG_AFTER);

const server = await startServer({
  settings: new Settings(process.env),
  model: readModelSettings(process.env, AGENT_NAMES),
  clock: new Clock(() => new Date(NOW)),
  role: ROLE,
  async answer(message) {
    let commitsLeft = boundaries.shift();
    const hangWhenDue = async () => {
      if (commitsLeft > 0) return;
      console.log(message.runId);
      await new Promise(() => undefined);
    };
    const commit = async (step) => {
      await message.store.commit(step);
      commitsLeft -= step.entries.length;
      await hangWhenDue();
    };
    await hangWhenDue();
    await answerMessage({ ...message, store: { ...message.store, commit } });
  },
});
console.log(server.url);
