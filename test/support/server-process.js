// The built server as a process of its own, whose runs commit one step and then hang until it is killed.
import { startServer } from '../../dist/apps/server/start.js';
import { Settings } from '../../dist/libs/platform/index.js';

const server = await startServer({
  settings: new Settings(process.env),
  demo: true,
  async answer({ store }) {
    await store.commit({
      entries: [
        { kind: 'decision', agent: 'test', scope: '', durationMs: 0, decider: 'playbook', calls: [] },
      ],
      events: [{ type: 'agent.replied', data: { text: 'before the crash', choices: [] } }],
      writes: [],
    });
    await new Promise(() => undefined);
  },
});
console.log(`TripDesk is running at ${server.url}`);
