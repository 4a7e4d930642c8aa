import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { lineTo, serviceContract } from '../../../test/support/services/contract.js';
import { startVariflight, statusRow } from '../../../test/support/services/variflight.js';
import { variflight } from './variflight.js';

const from = { airports: ['PEK', 'PKX'], zone: 'Asia/Shanghai' };
const FLIGHT = {
  number: 'CA1501',
  date: '2027-03-02',
  from,
  to: { airports: ['SHA'], zone: 'Asia/Shanghai' },
};

serviceContract({
  service: variflight,
  start: startVariflight,
  ask: (adapter, signal) => adapter.flightStatus!(FLIGHT, signal),
});

describe('a flight’s status from Variflight', () => {
  let fake;
  beforeAll(async () => (fake = await startVariflight()));
  afterAll(() => fake.close());
  const ask = (rows, flight = FLIGHT) => {
    fake.known.rows = rows.map(statusRow);
    return variflight.open(lineTo(variflight, fake)).flightStatus!(flight);
  };

  it.each([
    [{}, 'scheduled'],
    [{ FlightState: '延误' }, 'unknown'],
    [{ FlightState: '' }, 'unknown'],
    [{ FlightState: '提前取消' }, 'cancelled'],
    [{ FlightState: '取消', FlightDeptimeDate: '2027-03-02 08:41:00' }, 'departed'],
    [{ FlightArrtimeDate: '2027-03-02 10:31:00' }, 'arrived'],
    [{ FlightState: '备降到达', FlightArrtimeDate: '2027-03-02 10:31:00' }, 'diverted'],
    [{ FlightState: '返航', FlightDeptimeDate: '2027-03-02 08:41:00' }, 'diverted'],
    [{ FlightDeptimeDate: '0000-00-00 00:00:00' }, 'scheduled'],
  ])('reads %j as %s', async (row, state) => {
    expect(await ask([row])).toMatchObject({ status: 'ok', value: { state } });
  });

  it('takes a delay from the times, each on its own airport’s clock', async () => {
    const row = {
      ...{ FlightArrcode: 'LHR', FlightArrtimePlanDate: '2027-03-02 11:30:00' },
      FlightDeptimeReadyDate: '2027-03-02 23:00:00',
    };
    const { value } = await ask([row], { ...FLIGHT, to: { airports: ['LHR'], zone: 'Europe/London' } });
    expect(value).toEqual({
      ...{ state: 'scheduled', said: '计划' },
      ...{ depart: '2027-03-02T23:00:00+08:00', arrive: '2027-03-03T02:00:00+00:00' },
    });
  });

  it('picks the ticket’s leg of a flight that has several', async () => {
    const onward = { FlightDepcode: 'SHA', FlightArrcode: 'CAN', FlightState: '取消' };
    expect(await ask([onward, {}])).toMatchObject({ value: { state: 'scheduled' } });
    expect(await ask([onward])).toMatchObject({ status: 'empty' });
  });
});
