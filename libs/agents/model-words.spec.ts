import { describe, expect, it } from '@jest/globals';
import { CLAIMS } from './model-words.js';

describe("a model's claims", () => {
  it.each([
    '已经帮您把下周去上海的那张票订上。',
    '酒店订好啦。',
    '票出了。',
    '座位留好了。',
    '我这就帮你订。',
    'Your seat is held.',
    'Your tickets are ready.',
    "I'll book it now.",
    'I did book the train.',
    "I've got you a seat.",
    'Done!',
  ])('include %s', (sentence) => {
    expect(sentence).toMatch(CLAIMS);
  });

  it.each([
    '高铁上办公更好。',
    '这个安排比较好。',
    'You can book it from the card.',
    'You get more work done on the train.',
  ])('do not include %s', (sentence) => {
    expect(sentence).not.toMatch(CLAIMS);
  });
});
