// jest-light-runner waits for a test or hook for ever. This fails one that outlasts its limit.
import { addEventHandler } from 'jest-circus';

const LIMIT_MS = 120_000;
// Taken before a test can replace them with fake timers.
const { setTimeout, clearTimeout } = globalThis;

function limit(step) {
  const { fn, timeout = LIMIT_MS } = step;
  if (fn.length > 0) throw new Error('Return a promise in place of calling `done`.');
  step.fn = () => {
    let timer;
    const late = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`Still not finished after ${timeout / 1000} s.`)), timeout);
    });
    return Promise.race([Promise.resolve().then(fn), late]).finally(() => clearTimeout(timer));
  };
}

addEventHandler(({ name }, { currentDescribeBlock }) => {
  if (name === 'add_test') limit(currentDescribeBlock.children.at(-1));
  if (name === 'add_hook') limit(currentDescribeBlock.hooks.at(-1));
});
