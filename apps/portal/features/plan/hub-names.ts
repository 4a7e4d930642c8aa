import { useQueries } from '@tanstack/react-query';
import { wordsSchema } from '#travel';
import { api } from '../../shared/api.js';
import { useLanguage } from '../../shared/language.js';

/**
 * Records keep a station's or airport's name as its supplier spells it. This gives each of `spellings` in the
 * reader's language, or as it stands until, and unless, the server knows better.
 */
export function useHubNames(spellings: (string | null)[]): (spelling: string) => string {
  const language = useLanguage();
  const isForeign = (spelling: string): boolean => /\p{Script=Han}/u.test(spelling) !== (language === 'zh');
  const foreign = [...new Set(spellings)].flatMap((each) => (each && isForeign(each) ? [each] : []));
  const names = useQueries({
    queries: foreign.map((spelling) => ({
      queryKey: ['hub-name', spelling],
      queryFn: () => api.get(`/hub-name?spelling=${encodeURIComponent(spelling)}`, wordsSchema),
      staleTime: Infinity,
    })),
  });
  return (spelling) => names[foreign.indexOf(spelling)]?.data?.[language] ?? spelling;
}
