import { describe, expect, it } from '@jest/globals';
import { understandByRules } from '../master/clarity.js';
import { memoryColleagues } from '../itinerary-plan/ports.js';
import { namedTravellers } from './named-travellers.js';

const desk = {
  traveller: { id: 'me', name: '王芳' },
  colleagues: memoryColleagues([
    { id: 'zhang', name: '张伟', email: 'zhang@example.com' },
    { id: 'zhang2', name: '张伟明', email: 'ming@example.com' },
    { id: 'li', name: 'Li Na', email: 'li@example.com' },
  ]),
};

describe('whom a message books for', () => {
  it.each([
    ['就订第一个方案', undefined],
    ['帮我订第一个方案', undefined],
    ['帮我把第二个方案订了', undefined],
    ['帮我直接订第一个方案', undefined],
    ['麻烦帮忙订方案一', undefined],
    ['Book the first option for me', undefined],
    ['Go for the first option', undefined],
    ['Book option 2 for Tuesday', undefined],
    ['帮张伟订第一个方案', ['zhang']],
    ['帮我给张伟明预订第一个方案', ['zhang2']],
    ['给我和张伟订第一个方案', ['me', 'zhang']],
    ['Book the first option for Li Na, please', ['li']],
    ['Book option 1 for li@example.com and me.', ['li', 'me']],
  ])('%s', async (text, ids) => {
    expect(understandByRules(text, '2027-03-01T09:00:00+08:00').intent).toBe('book');
    expect(await namedTravellers(text, desk)).toEqual(ids);
  });

  it.each([
    '帮张订第一个方案',
    '帮赵六订第一个方案',
    'Book option 1 for nobody@example.com',
    'Book option 1 for Bob Stone',
  ])('asks, and does not book for the speaker instead: %s', async (text) => {
    expect(await namedTravellers(text, desk)).toMatchObject({
      en: expect.stringContaining('which colleague'),
    });
  });
});
