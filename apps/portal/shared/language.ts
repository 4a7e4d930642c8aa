import { useSyncExternalStore } from 'react';
import { languageSchema, type Language, type Words } from '#travel';
import { readStored, writeStored } from './storage.js';

const KEY = 'language';
const listeners = new Set<() => void>();
let current: Language =
  readStored('localStorage', KEY, languageSchema) ?? (/^zh\b/i.test(navigator.language) ? 'zh' : 'en');

export function currentLanguage(): Language {
  return current;
}

export function setLanguage(language: Language): void {
  current = language;
  writeStored('localStorage', KEY, language);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLanguage(): Language {
  return useSyncExternalStore(subscribe, currentLanguage);
}

/** Picks the reader's language from a phrase: `say(words.title)`, `say(proposal.reason)`. */
export function useSay(): (words: Words) => string {
  const language = useLanguage();
  return (words) => words[language];
}

/** The shape of a feature's `words.ts`. A phrase with a figure in it is a function. */
export type Phrases = Record<string, Words | ((...figures: never[]) => Words)>;
