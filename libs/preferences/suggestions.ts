import { Injectable } from '@nestjs/common';
import type { Suggestion, SuggestionDecision } from '#contracts';
import { isAbout, suggestFrom } from '#likings';
import type { Caller } from '#people';
import { Database, Problem } from '#platform';
import type { Offer } from '#travel';
import { AnsweredSuggestion } from './preference.entity.js';
import { Preferences } from './preferences.js';

/** Suggestions are worked out from the caller's bookings, newest first, at each look. Only answers are stored. */
@Injectable()
export class Suggestions {
  constructor(
    private readonly database: Database,
    private readonly preferences: Preferences,
  ) {}

  async list(caller: Caller, bookings: Offer[]): Promise<Suggestion[]> {
    const answered = await this.database.manager.findBy(
      AnsweredSuggestion,
      caller.where('read', 'Preference', {}),
    );
    return suggestFrom(bookings, await this.preferences.forPlanning(caller), answered);
  }

  decide(caller: Caller, bookings: Offer[], answer: SuggestionDecision): Promise<void> {
    const ownerId = caller.person.id;
    return this.database.transaction(async () => {
      await this.database.lock(`preferences:${ownerId}`);
      const suggestion = (await this.list(caller, bookings)).find((each) => isAbout(each, answer));
      if (!suggestion) throw Problem.notFound({ zh: '建议', en: 'suggestion' });
      const { topic, value, evidence } = suggestion;
      await this.database.manager.insert(AnsweredSuggestion, { ownerId, topic, value });
      if (answer.decision === 'accept')
        await this.preferences.save(caller, suggestion, { kind: 'suggestion', evidence });
    });
  }
}
