import { booking } from '../booking/agent.js';
import { destination } from '../destination/agent.js';
import type { Specialist } from '../errand.js';
import { help } from '../help/agent.js';
import { itineraryManage } from '../itinerary-manage/agent.js';
import { itineraryPlan } from '../itinerary-plan/agent.js';
import { preferences } from '../preferences/agent.js';
import { policySpecialist } from '../policy/agent.js';

export const SPECIALISTS: Specialist[] = [
  itineraryPlan,
  itineraryManage,
  preferences,
  policySpecialist,
  booking,
  destination,
  help,
];
