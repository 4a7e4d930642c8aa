import { startMcpFake } from './mcp-fake.js';

const TELECODES = { 北京: 'BJP', 北京南: 'VNP', 北京西: 'BXP', 上海: 'SHH', 上海虹桥: 'AOH' };
// prettier-ignore
const TRAINS = [
  ['G101', '北京南', '上海虹桥', '07:00', '12:30', '05:30', [['商务座', '3', 1873], ['优选一等座', '有', 1200], ['一等座', '候补', 930], ['二等座', '有', 553.5]]],
  ['D5', '北京', '上海', '21:21', '09:27', '12:06', [['一等卧', '无', 650], ['二等卧', '12', 440]]],
  ['1461', '北京', '上海', '11:55', '13:05', '25:10', [['硬座', '充足', 156.5]]],
] as const;
const SPOKEN = { 有: '有票', 充足: '有票', 无: '无票', 候补: '无票需候补' };

function stations(names: string) {
  const entries = names
    .split('|')
    .map((name) => [
      name,
      TELECODES[name] ? { station_code: TELECODES[name], station_name: name } : { error: '未检索到城市。' },
    ]);
  return JSON.stringify(Object.fromEntries(entries));
}

/** A 12306-mcp server. `0.3.5` answers in text for whole cities; `later` in JSON, for only the stations asked for. */
export function start12306(build: '0.3.5' | 'later') {
  function tickets({ date, fromStation, toStation, format }, { mood }) {
    if (mood === 'refusing') return 'Error: get tickets data failed. ';
    const listed = TRAINS.filter(
      ([, from, to]) =>
        mood !== 'empty' &&
        (build === '0.3.5' || (TELECODES[from] === fromStation && TELECODES[to] === toStation)),
    );
    const rows = listed.map(([code, from, to, start, end, lishi, prices]) => ({
      ...{ start_train_code: code, from_station: from, to_station: to, arrive_time: end, lishi },
      start_time: mood === 'malformed_row' && code === '1461' ? '24:00' : start,
      // As 0.3.5 has it for an overnight train.
      start_date: code === 'G101' ? date : '2027-03-10',
      prices: prices.map(([seat_name, num, price]) => ({ seat_name, num, price })),
    }));
    if (build === 'later' && format === 'json') return JSON.stringify(rows);
    if (rows.length === 0) return '没有查询到相关车次信息';
    const named = (station: string) => `${station}(telecode:${TELECODES[station]})`;
    const lines = rows.flatMap((row) => [
      `${row.start_train_code} ${named(row.from_station)} -> ${named(row.to_station)} ${row.start_time} -> ${row.arrive_time} 历时：${row.lishi}`,
      ...row.prices.map(
        ({ seat_name, num, price }) => `- ${seat_name}: ${SPOKEN[num] ?? `剩余${num}张票`} ${price}元`,
      ),
    ]);
    return ['车次|出发站 -> 到达站|出发时间 -> 到达时间|历时', ...lines, ''].join('\n');
  }
  return startMcpFake(
    {
      'get-station-code-of-citys': { answer: ({ citys }) => stations(citys) },
      'get-station-code-by-names': { answer: ({ stationNames }) => stations(stationNames) },
      'get-tickets': { answer: tickets },
    },
    { keyed: false },
  );
}
