export { allowances, mealAllowance, type DaysInCity } from './allowances.js';
export { answerQuestion, type PolicyAnswer } from './answers.js';
export { type ApproverRole } from './approval-terms.js';
export {
  approvalDeadlines,
  approvalRoute,
  beyondTolerance,
  priceTolerated,
  resolveReason,
} from './approvals.js';
export type { ApprovalRoute, RequestFacts } from './approvals.js';
export { backTest, type PastTrip } from './back-test.js';
export { clausesFor, ratesOf } from './clauses.js';
export { diffPolicies } from './diff.js';
export { PolicyError } from './error.js';
export {
  lowestLogicalFare,
  nightBreaches,
  nightlyCap,
  rideBreaches,
  rideChecker,
  tripBreaches,
} from './evaluate.js';
export { belowFloor } from './floor.js';
export { policyForm } from './form.js';
export { findGrade, resolveGrade, type GradeName } from './grades.js';
export { withRates } from './import/draft.js';
export { mappingSchema } from './import/mapping.js';
export { previewRateTable } from './import/rate-table.js';
export { importNegotiated } from './negotiated/import.js';
export { policySchema, type Policy } from './policy.js';
export { readDocument, readPolicy } from './read-policy.js';
export { searchClauses } from './search.js';
export { POLICY_LIMITS, type Grade } from './terms.js';
export { checkPolicy, policyFromYaml, policyToYaml } from './yaml.js';
