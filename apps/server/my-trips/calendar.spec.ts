import { describe, expect, it } from '@jest/globals';
import { calendarOf } from './calendar.js';

const city = (zh, en) => ({ name: { zh, en } });
const FLIGHT = {
  ...{ kind: 'leg', mode: 'flight', number: 'UA858', class: 'economy', date: '2027-03-14' },
  ...{ from: city('上海', 'Shanghai'), to: city('旧金山', 'San Francisco'), fromHub: 'PVG', toHub: 'SFO' },
  ...{ depart: '2027-03-14T13:10:00+08:00', arrive: '2027-03-14T09:20:00-07:00' },
};
const STAY = {
  kind: 'stay',
  city: FLIGHT.from,
  hotel: '全季酒店',
  room: null,
  checkIn: '2027-03-09',
  checkOut: '2027-03-11',
};

const booking = (item, more = {}) => ({
  ...{ id: 'b1', item, status: 'confirmed', reference: 'E123', seats: [], travellers: [], sandbox: false },
  ...{ history: [{}, {}], updatedAt: '2027-03-01T08:00:00+08:00', ...more },
});
const linesOf = (one, language = 'en') => calendarOf([one], language).replaceAll('\r\n ', '').split('\r\n');

describe('a calendar file', () => {
  it('puts a flight across the date line at its true instants, and names the local times', () => {
    const lines = linesOf(booking(FLIGHT));
    expect(lines).toEqual(expect.arrayContaining(['DTSTART:20270314T051000Z', 'DTEND:20270314T162000Z']));
    expect(lines.find((line) => line.startsWith('DESCRIPTION'))).toMatch(/13:10 PVG\\n.*09:20 SFO/);
  });

  it.each([
    ['the nights of a stay', STAY, '20270309', '20270311'],
    ['a ride with no time', { ...FLIGHT, depart: null, arrive: null }, '20270314', '20270315'],
  ])('gives whole days to %s', (_, item, start, end) => {
    expect(linesOf(booking(item))).toEqual(
      expect.arrayContaining([`DTSTART;VALUE=DATE:${start}`, `DTEND;VALUE=DATE:${end}`]),
    );
  });

  it('withdraws a cancelled booking under the id that it had', () => {
    expect(linesOf(booking(FLIGHT))).toEqual(
      expect.arrayContaining(['UID:b1@tripdesk', 'SEQUENCE:2', 'STATUS:CONFIRMED']),
    );
    expect(linesOf(booking(FLIGHT, { status: 'cancelled', history: [{}, {}, {}] }))).toEqual(
      expect.arrayContaining(['UID:b1@tripdesk', 'SEQUENCE:3', 'STATUS:CANCELLED', 'TRANSP:TRANSPARENT']),
    );
  });

  it('says what is not issued yet, and what is not real', () => {
    expect(linesOf(booking(STAY, { status: 'ordering', sandbox: true }), 'zh')).toEqual(
      expect.arrayContaining(['STATUS:TENTATIVE', 'SUMMARY:[沙盒] [预订中] 全季酒店']),
    );
  });

  it('keeps a supplier’s text as text, in lines of at most 75 bytes', () => {
    const hotel = `A, B; C\\\r\nEND:VEVENT\u0000${'酒店'.repeat(40)}`;
    const odd = booking({ ...STAY, hotel }, { reference: 'x\rBEGIN:VALARM' });
    expect(linesOf(odd)).toContain(`SUMMARY:A\\, B\\; C\\\\ END:VEVENT ${'酒店'.repeat(40)}`);
    expect(linesOf(odd).filter((line) => /^(BEGIN|END):/.test(line))).toHaveLength(4);
    const sizes = calendarOf([odd], 'en')
      .split('\r\n')
      .map((line) => Buffer.byteLength(line));
    expect(Math.max(...sizes)).toBeLessThanOrEqual(75);
  });
});
