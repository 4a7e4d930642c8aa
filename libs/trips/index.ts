export { Searches } from './searches.js';
export { TravelRequests } from './travel-requests.js';
export { Trips } from './trips.js';
export { TripsModule } from './trips.module.js';
