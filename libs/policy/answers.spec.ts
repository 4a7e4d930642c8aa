import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { answerQuestion, clausesFor, searchClauses } from '#policy';
import { samplePolicy } from '../../test/support/policy.js';

const china = samplePolicy('china');
const ask = (text: string, city?: string) =>
  answerQuestion(china, { text, grade: 'staff', city: city ? findCity(city) : null, date: '2027-03-09' });

describe('a policy question', () => {
  it('is answered for the person, city and date, with clause and version', () => {
    expect(ask('去深圳能住多少钱的酒店？', '深圳').text).toEqual({
      zh: '深圳的每晚住宿上限（员工，3月9日 周二）：¥600。不符合时须经审批。（条款 4.1 住宿费标准，第 1 版）',
      en: 'Nightly hotel cap in Shenzhen (Staff, Tue 9 Mar): ¥600. Anything else needs approval. (Clause 4.1, Nightly hotel cap, version 1)',
    });
  });

  it('reads out a short table when no city is named', () => {
    expect(ask('What is my hotel cap?').text.en).toMatch(/Guangzhou, Shenzhen ¥600.*elsewhere in China ¥380/);
  });

  it.each([
    ['我能坐一等座吗', '3.1'],
    ['Can I fly business class?', '3.1'],
    ['机票要提前几天订', '3.4'],
    ['出差补贴一天多少', '5.1'],
    ['Who approves my trip?', '2.2'],
    ['发票丢了怎么办', '7.1'],
    ['机票改签费谁出', '7.2'],
    ['Who pays if I cancel my flight?', '7.2'],
    ['周末想多待两天可以吗', '7.3'],
    ['Can I take a cab to the airport?', '7.4'],
    ['Do I keep my hotel points?', '7.5'],
    ['我的差旅标准是什么', '4.1'],
  ])('"%s" cites clause %s', (text, id) => {
    expect(ask(text).clauses.map((clause) => clause.id)).toContain(id);
  });

  it.each(['可以带宠物吗', 'Can I bring my dog?', 'Is laundry at the hotel covered?'])(
    '"%s" is not covered, and says so',
    (text) => {
      expect(ask(text)).toMatchObject({
        clauses: [],
        text: { en: expect.stringContaining('does not cover') },
      });
    },
  );

  it('finds prose by either language', () => {
    const clauses = clausesFor(samplePolicy('international'), null);
    expect(['签证费能报吗', 'renting cars'].map((text) => searchClauses(clauses, text)[0].clause.id)).toEqual(
      ['F2', 'F3'],
    );
  });
});
