import { BookProposal } from './features/booking/book-proposal.js';
import { SubmitProposal } from './features/trips/submit-proposal.js';
import type { ProposalAction } from './shared/conversation.js';

/** What can be done with the selected proposal of the latest plan, in this order. One may render nothing. */
export const PROPOSAL_ACTIONS: ProposalAction[] = [BookProposal, SubmitProposal];
