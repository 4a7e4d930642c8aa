import { sendJson, startFake } from './fake.js';

/** A status row. Times are local, and blank until known. */
export function statusRow(fields: Record<string, string> = {}) {
  return {
    ...{ FlightNo: 'CA1501', FlightCompany: '示例航空', FlightDepcode: 'PEK', FlightArrcode: 'SHA' },
    ...{ FlightHTerminal: 'T3', FlightTerminal: 'T2', org_timezone: '28800', dst_timezone: '28800' },
    ...{ FlightDeptimePlanDate: '2027-03-02 08:30:00', FlightArrtimePlanDate: '2027-03-02 10:40:00' },
    ...{ FlightDeptimeReadyDate: '', FlightDeptimeDate: '', FlightArrtimeDate: '', FlightState: '计划' },
    ...fields,
  };
}

/** Variflight's one endpoint. Set `rows` to what it knows. */
export async function startVariflight() {
  const known = { rows: [statusRow()] };
  const fake = await startFake(({ method, url, headers, body }, response, { key, mood }) => {
    if (headers['x-variflight-key'] !== key) return sendJson(response, { message: 'Unauthorized' }, 401);
    if (method !== 'POST' || url.pathname !== '/api/v1/mcp/data' || body.endpoint !== 'flight')
      return sendJson(response, { message: 'Not found' }, 404);
    if (mood === 'refusing') return sendJson(response, { code: 1, message: `余额不足 ${key}`, data: null });
    const { fnum, date } = body.params;
    const rows = known.rows.filter(
      (row) => row.FlightNo === fnum && row.FlightDeptimePlanDate.startsWith(date),
    );
    const broken = mood === 'malformed_row' ? [statusRow({ FlightDeptimePlanDate: '待定' })] : [];
    sendJson(response, { code: 200, message: 'Success', data: mood === 'empty' ? [] : [...broken, ...rows] });
  }, '/api/v1/mcp/data');
  return Object.assign(fake, { known });
}
