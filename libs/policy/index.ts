export { allowances, type DaysInCity } from './allowances.js';
export { answerQuestion, type PolicyAnswer, type PolicyQuestion } from './answers.js';
export { approverRoleSchema, type ApproverRole } from './approval-terms.js';
export {
  approvalDeadlines,
  approvalRoute,
  beyondTolerance,
  priceTolerated,
  resolveReason,
} from './approvals.js';
export type { ApprovalRoute, ApprovedFacts, RequestFacts } from './approvals.js';
export { backTest, backTestSchema, type BackTest, type PastTrip } from './back-test.js';
export { clausesFor, type ClauseText } from './clauses.js';
export { diffPolicies, policyChangeSchema, type PolicyChange } from './diff.js';
export { PolicyError } from './error.js';
export { nightBreaches, nightlyCap, rideBreaches, rideChecker, tripBreaches } from './evaluate.js';
export { belowFloor } from './floor.js';
export { resolveGrade, type GradeName } from './grades.js';
export { withRates, type ImportOptions } from './import/draft.js';
export { columnRoleSchema, mappingSchema, type Mapping } from './import/mapping.js';
export { ratePreviewSchema, type RatePreview } from './import/preview.js';
export { previewRateTable, type RateTableOptions } from './import/rate-table.js';
export { policySchema, type Policy } from './policy.js';
export { readPolicy } from './read-policy.js';
export type { Rule } from './rules/index.js';
export { topicSchema, type RideContext, type Topic, type TripFacts } from './rules/kind.js';
export { searchClauses } from './search.js';
export { POLICY_LIMITS, type Grade } from './terms.js';
export { checkPolicy, policyFromYaml, policyToYaml, type PolicyProblem } from './yaml.js';
