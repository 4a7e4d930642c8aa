import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { MAX_MESSAGE_CHARACTERS, type Action } from '#contracts';
import { Answers, Conversations, Inbox } from '#conversations';
import { languageOf } from '#language';
import type { Caller } from '#people';
import { Database } from '#platform';
import { languageSchema, type Language } from '#travel';
import { Trips } from '#trips';
import { MyTrips } from '../my-trips/my-trips.js';
import { answerOf, answerSchema, type Answer } from './answer.js';
import { tripDetailResult, tripDetailResultSchema, tripResult, tripResultSchema } from './results.js';

const TRIPS_A_PAGE = 20;

export interface Call {
  caller: Caller;
  /** Of links to the portal. */
  origin: string;
  /** Ends the wait for an answer, and never the run. */
  signal: AbortSignal;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  /** Checked before it runs, as a route's is. */
  permission: [action: string, subject: string];
  input: Input;
  output: Output;
  run(input: z.infer<Input>, call: Call): Promise<z.infer<Output>>;
}

const tool = <Input extends z.ZodObject, Output extends z.ZodObject>(given: Tool<Input, Output>): Tool =>
  given;

const id = z.string().min(1).max(100);
const words = z.string().trim().min(1).max(MAX_MESSAGE_CHARACTERS);
const followUp = id
  .optional()
  .describe('From an earlier answer, to follow it up. Leave it out to begin afresh.');
const language = languageSchema.default('en').describe('Of the result’s words');

/** What an employee's own assistant can do. Whatever it says goes down the same path as a message in the portal. */
@Injectable()
export class McpTools {
  readonly all: Tool[] = [
    tool({
      name: 'plan_trip',
      title: 'Plan a business trip',
      description:
        'Plans a business trip from a sentence in Chinese or English, within the person’s travel request, preferences and company policy, and gives reviewed options with suppliers’ prices. With a conversationId it answers a question, changes the plan ("a day later", "by air") or asks for a booking to be changed or cancelled. It buys nothing.',
      permission: ['write', 'Conversation'],
      input: z.object({
        message: words.describe('Where, when, and any meetings or wishes'),
        conversationId: followUp,
      }),
      output: answerSchema,
      run: ({ message, conversationId }, call) => this.say(call, conversationId, message),
    }),
    tool({
      name: 'ask_policy',
      title: 'Ask about the travel policy',
      description:
        'Answers from the company’s travel policy as it binds this person, such as a city’s hotel cap.',
      permission: ['write', 'Conversation'],
      input: z.object({ question: words, conversationId: followUp }),
      output: answerSchema.pick({ conversationId: true, runId: true, status: true, reply: true, url: true }),
      run: ({ question, conversationId }, call) =>
        this.say(call, conversationId, question, { type: 'ask_policy' }),
    }),
    tool({
      name: 'prepare_booking',
      title: 'Prepare a booking for the person to confirm',
      description:
        'Checks one option of a plan at today’s prices and puts a confirmation card in the portal, or says what stands in the way. Nothing is ordered until the person opens url and confirms: give them that link.',
      permission: ['prepare', 'Confirmation'],
      input: z.object({
        conversationId: id,
        planId: id,
        option: z.int().min(1).max(100).default(1),
        language,
      }),
      output: answerSchema.omit({ plan: true, offers: true, trips: true }),
      run: async ({ conversationId, planId, option, language }, call) => {
        await this.trips.plan(call.caller, 'write', planId);
        const text = language === 'zh' ? `预订第 ${option} 个方案` : `Book option ${option}`;
        return this.say(call, conversationId, text, { type: 'book', planId, proposal: option - 1 });
      },
    }),
    tool({
      name: 'get_answer',
      title: 'Wait for an answer',
      description: 'Waits for an answer whose status was working, or reads an earlier one again.',
      permission: ['read', 'Conversation'],
      input: z.object({ conversationId: id, runId: id, language }),
      output: answerSchema,
      run: ({ language, ...ids }, call) => this.answer(call, ids, language),
    }),
    tool({
      name: 'list_trips',
      title: 'List trips',
      description: 'Lists the person’s trips: upcoming ones soonest first, or past ones latest first.',
      permission: ['read', 'Trip'],
      input: z.object({
        when: z.enum(['upcoming', 'past']).default('upcoming'),
        cursor: z.string().max(200).optional().describe('The next of an earlier page'),
        language,
      }),
      output: z.object({ items: z.array(tripResultSchema), next: z.string().nullable() }),
      run: async ({ language, ...query }, { caller, origin }) => {
        const { items, next } = await this.myTrips.list(caller, { ...query, limit: TRIPS_A_PAGE });
        return { items: items.map((trip) => tripResult(trip, language, origin)), next };
      },
    }),
    tool({
      name: 'get_trip',
      title: 'Read a trip',
      description: 'Gives one trip of list_trips with its legs and stays, and whether each is booked.',
      permission: ['read', 'Trip'],
      input: z.object({ tripId: id, language }),
      output: tripDetailResultSchema,
      run: async ({ tripId, language }, { caller, origin }) =>
        tripDetailResult(await this.myTrips.read(caller, tripId), language, origin),
    }),
  ];

  constructor(
    private readonly database: Database,
    private readonly conversations: Conversations,
    private readonly inbox: Inbox,
    private readonly answers: Answers,
    private readonly trips: Trips,
    private readonly myTrips: MyTrips,
  ) {}

  private async say(call: Call, given: string | undefined, text: string, action?: Action): Promise<Answer> {
    const { caller } = call;
    const ids = await this.database.transaction(async () => {
      const conversationId = given ?? (await this.conversations.create(caller)).id;
      const message = { clientMessageId: `mcp-${randomUUID()}`, text, action };
      return { conversationId, ...(await this.inbox.receive(caller, conversationId, message)) };
    });
    return this.answer(call, ids, languageOf(text));
  }

  private async answer(
    { caller, origin, signal }: Call,
    ids: Pick<Answer, 'conversationId' | 'runId'>,
    language: Language,
  ): Promise<Answer> {
    return answerOf(
      ids,
      await this.answers.awaited(caller, ids.conversationId, ids.runId, signal),
      language,
      origin,
    );
  }
}
