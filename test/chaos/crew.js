import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { start, stop, until } from './children.js';

const WORKER = fileURLToPath(new URL('worker.js', import.meta.url));
const AT_WORK = 2;
const SPARES = 2;

/** Two workers, and spares that start up meanwhile. */
export class Crew {
  /** Workers that ended by themselves while at work. */
  crashes = 0;
  #members = [];

  constructor(folder, env, sabotage) {
    this.options = { log: join(folder, 'workers.log'), env, pipes: ['pipe', 'ipc'] };
    this.args = sabotage ? [WORKER, '--sabotage'] : [WORKER];
  }

  #inState(...states) {
    return this.#members.filter(({ state }) => states.includes(state));
  }

  #recruit() {
    const member = { child: start(process.execPath, this.args, this.options), state: 'starting', inHand: [] };
    createInterface(member.child.stdio[3]).on('line', (line) => {
      const [sign, name] = [line[0], line.slice(1)];
      if (sign === '=') member.state = name;
      if (sign === '+') member.inHand.push(name);
      if (sign === '-') member.inHand.splice(member.inHand.indexOf(name), 1);
    });
    void member.child.ended.then(() => {
      // One that is starting may well fail, when it finds PostgreSQL down.
      if (!member.child.killed && ['ready', 'working'].includes(member.state)) this.crashes += 1;
      this.#members = this.#members.filter((other) => other !== member);
    });
    this.#members.push(member);
  }

  /** Waits until two are at work. No more spares are started than `killsLeft` can use. */
  muster(killsLeft) {
    const look = () => {
      while (this.#members.length < AT_WORK + Math.min(SPARES, killsLeft)) this.#recruit();
      for (const member of this.#inState('ready').slice(
        0,
        AT_WORK - this.#inState('called', 'working').length,
      )) {
        member.state = 'called';
        member.child.send('work', () => undefined);
      }
      return this.#inState('working').length === AT_WORK;
    };
    return until('two workers', look, { everyMs: 25 });
  }

  holding(activity) {
    return this.#inState('working').filter(({ inHand }) => inHand.includes(activity));
  }

  /** Kills a worker, by preference one that is at `activity`. `luck` is from 0 to 1. Gives what it had in hand. */
  async kill(activity, luck) {
    const busy = this.holding(activity);
    const targets = busy.length > 0 ? busy : this.#inState('working');
    const victim = targets[Math.floor(luck * targets.length)];
    if (!victim) throw new Error('Both workers have ended by themselves');
    await stop(victim.child);
    return victim.inHand;
  }
}
