import type { Specialist } from '../errand.js';
import { itineraryPlan } from '../itinerary-plan/agent.js';
import { preferences } from '../preferences/agent.js';

export const SPECIALISTS: Specialist[] = [itineraryPlan, preferences];
