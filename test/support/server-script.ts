import type { answerMessage } from '#agents';

type Answer = typeof answerMessage;

export function reply(text: string) {
  return { entries: [], events: [{ type: 'agent.replied', data: { text, choices: [] } }], writes: [] };
}

/** Stands in for the agents: a message's text names its script, and any other message is echoed. */
export class Scripts {
  private readonly scripts = new Map<string, Answer>();

  readonly answer: Answer = (message) =>
    this.scripts.get(message.text)?.(message) ?? message.store.commit(reply(message.text));

  /** Gives the text to send. */
  add(script: Answer) {
    const text = `script ${this.scripts.size}`;
    this.scripts.set(text, script);
    return text;
  }
}

/** Holds a script at one point until the test lets it go on. */
export function gate() {
  let open, arrive;
  const opened = new Promise((resolve) => (open = resolve));
  const reached = new Promise((resolve) => (arrive = resolve));
  const pass = () => {
    arrive();
    return opened;
  };
  return { open, reached, pass };
}
