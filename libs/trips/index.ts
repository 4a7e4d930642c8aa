export { cheapestProposal } from './request-alternative.js';
export { Commitments } from './request-commitments.js';
export { RequestPlans } from './request-plans.js';
export { basketTerms, isCompliant, type Basket } from './request-selection.js';
export { mustAllow, requestChanged, TRANSITIONS } from './request-steps.js';
export {
  changedTerms,
  checkTerms,
  citiesOf,
  cityNamed,
  newTerms,
  repeats,
  routeOf,
  sameCost,
  samePurpose,
  spanOf,
  summaryOf,
  termsOf,
} from './request-terms.js';
export { Searches } from './searches.js';
export { RequestRecord, RequestStepRecord } from './travel-request.entity.js';
export { A_REQUEST, shownRequest, TravelRequests, type StepNote } from './travel-requests.js';
export { BriefRecord, TripRecord } from './trip.entity.js';
export { Trips } from './trips.js';
export { TripsModule } from './trips.module.js';
