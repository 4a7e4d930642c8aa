// What a long conversation costs the browser's main thread: opening it, typing in it and watching an answer stream.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerMessage } from '#agents';
import { SESSION_COOKIE } from '#people';
import { prepare } from '../../bin/prepare.js';
import { launchChromium } from '../../test/support/chromium.js';
import { interleaved, median, rounded } from '../figures.js';
import { Install } from '../install.js';
import { Traveller } from '../traveller.js';

const QUESTIONS = ['上海的酒店标准是多少？', '能坐一等座吗？', '我的偏好', '我有哪些行程？'];
const STREAM = 'Stream an answer';
const STREAMED = 'The answer has ended.';
/** Keystrokes, and streamed events. */
const BEATS = 30;
const BEAT_MS = 50;
const SETTLE_MS = 1000;

async function answer(message) {
  if (message.text !== STREAM) return answerMessage(message);
  const say = (type, data) => message.store.commit({ entries: [], events: [{ type, data }], writes: [] });
  for (let beat = 1; beat <= BEATS; beat += 1) {
    await sleep(BEAT_MS);
    await say('agent.drafting', { text: 'One more sentence. '.repeat(beat) });
  }
  await say('agent.replied', { text: STREAMED, choices: [] });
}

/** A plan and four questions are really answered, and their events are then copied. */
async function conversationOf(messages, install, traveller) {
  await traveller.converse();
  await traveller.plan(0);
  for (const question of QUESTIONS) await traveller.say(question);
  const rounds = messages / (QUESTIONS.length + 1);
  await install.query(
    `WITH copies AS (
       INSERT INTO events (conversation_id, seq, type, run_id, at, data)
       SELECT id, seq + n * last_seq, type, md5(run_id::text || n)::uuid, at,
              replace(data::text, '"clientMessageId":"', '"clientMessageId":"' || n || '-')::json
       FROM conversations JOIN events ON conversation_id = id, generate_series(1, $2 - 1) n WHERE id = $1
     ) UPDATE conversations SET last_seq = last_seq * $2 WHERE id = $1`,
    [traveller.conversationId, rounds],
  );
  return traveller.conversationId;
}

async function visit(browser, traveller, conversationId) {
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1360, height: 860 } });
  await page.context().addCookies([{ name: SESSION_COOKIE, value: traveller.token, url: traveller.url }]);
  await page.goto(traveller.url);
  const box = page.getByRole('textbox', { name: 'Message' });
  await box.waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async () => {
    await sleep(SETTLE_MS);
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  };
  async function costOf(act) {
    const before = await busyMs();
    await act();
    return (await busyMs()) - before;
  }

  const openMs = await costOf(async () => {
    await page.locator(`a[href="/conversations/${conversationId}"]`).click();
    await page.locator('main').getByText(QUESTIONS.at(-1)).last().waitFor();
  });
  await box.focus();
  const typingMs = await costOf(() => page.keyboard.type('x'.repeat(BEATS), { delay: BEAT_MS }));
  const earlier = await page.getByText(STREAMED).count();
  const streamingMs = await costOf(async () => {
    const message = { clientMessageId: randomUUID(), text: STREAM };
    await traveller.post(`/conversations/${conversationId}/messages`, message);
    // Playwright waits by running scripts in the page, so it begins only when the stream should be over.
    await sleep(BEATS * BEAT_MS + SETTLE_MS);
    await page.getByText(STREAMED).nth(earlier).waitFor();
  });
  await page.context().close();
  return { openMs, keystrokeMs: typingMs / BEATS, streamedEventMs: streamingMs / BEATS };
}

export async function portal(rig) {
  prepare(['portal']);
  const install = await Install.create('portal', rig);
  const { url } = await install.serveHere({ answer });
  const traveller = await Traveller.signIn(install, 'colleague@example.com', url);
  const short = await conversationOf(10, install, traveller);
  const long = await conversationOf(1000, install, traveller);
  traveller.leave();
  const browser = await launchChromium();
  const visits = await interleaved(
    { short: () => visit(browser, traveller, short), long: () => visit(browser, traveller, long) },
    { warmUps: 1, rounds: 3 },
  ).finally(() => browser.close());
  await install.close();

  const medians = (runs) =>
    Object.fromEntries(
      Object.keys(runs[0]).map((name) => [name, rounded(median(runs.map((run) => run[name])))]),
    );
  return { portal: { tenMessages: medians(visits.short), thousandMessages: medians(visits.long) } };
}
