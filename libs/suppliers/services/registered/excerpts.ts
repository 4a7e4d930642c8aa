import { localDateSchema, type Excerpt } from '#travel';
import type { ToolAnswer } from '../mcp.js';
import { cleanText, webLink } from '../web-text.js';

const MOST = { excerpts: 8, title: 120, text: 400, depth: 4, proseCharacters: 50_000 };
/** What search tools call each part of a result, in lower case and without spaces or underscores. */
const FIELDS = {
  title: ['title', 'headline', 'name', '标题'],
  text: ['snippet', 'summary', 'description', 'content', 'text', '摘要', '内容'],
  url: ['url', 'link', 'href', '链接'],
  date: ['publisheddate', 'datepublished', 'publishedat', 'publishdate', 'published', 'date', '日期'],
};
const LABELLED = /^[\s*-]*([\p{L} _]{2,20})\**[:：]\**(.*)$/u;
const LINKED = /\[([^[\]]{1,300})\]\(([^()\s]+)\)/;

type Row = Record<string, unknown>;

const isRow = (value: unknown): value is Row => typeof value === 'object' && value !== null;
const keyOf = (label: string): string => label.toLowerCase().replace(/[ _]/g, '');

function fieldOf(row: Row, part: keyof typeof FIELDS): string {
  const values = new Map(Object.entries(row).map(([label, value]) => [keyOf(label), value]));
  const found = FIELDS[part].map((name) => values.get(name));
  return found.find((value): value is string => typeof value === 'string' && value.trim() !== '') ?? '';
}

/** The first list of search results, wherever the tool has put it. */
function resultsIn(value: unknown, depth = 0): Row[] | null {
  if (!isRow(value) || depth > MOST.depth) return null;
  const rows = Array.isArray(value) ? value.filter(isRow) : [];
  const results = rows.filter((row) => fieldOf(row, 'title') && fieldOf(row, 'url') + fieldOf(row, 'text'));
  if (results.length > 0) return results;
  for (const inner of Object.values(value)) {
    const found = resultsIn(inner, depth + 1);
    if (found) return found;
  }
  return null;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `Title: …` and `URL: …` lines, or a paragraph that may hold a Markdown link. */
function rowOfParagraph(paragraph: string): Row {
  const labelled: Row = Object.fromEntries(
    paragraph.split('\n').map((line): [string, string] => {
      const [, label = '', value = ''] = LABELLED.exec(line) ?? [];
      return [label, value];
    }),
  );
  if (fieldOf(labelled, 'title')) return labelled;
  const [link = '', title, url] = LINKED.exec(paragraph) ?? [];
  return { title, url, text: paragraph.replace(link, '').replace(/^[\s#*:：-]*(?:\d+\.\s+)?[:：-]?/, '') };
}

/** Long text is cut into pieces, so that a model can cite any part of it. */
function piecesOf(text: string): Row[] {
  const characters = Array.from(cleanText(text, MOST.text * MOST.excerpts));
  return Array.from({ length: Math.ceil(characters.length / MOST.text) }, (_, piece) => ({
    text: characters.slice(piece * MOST.text, (piece + 1) * MOST.text).join(''),
  }));
}

function rowsIn({ text, structured }: ToolAnswer): Row[] {
  const json = parsed(text);
  const results = resultsIn(structured) ?? resultsIn(json);
  if (results) return results;
  const data = text.trim() ? json : structured;
  if (isRow(data)) {
    const lists = [data, ...Object.values(data)].filter((value) => Array.isArray(value));
    const isEmpty = lists.length > 0 && lists.every(({ length }) => length === 0);
    return isEmpty && (Array.isArray(data) || 'results' in data) ? [] : piecesOf(JSON.stringify(data));
  }
  const prose = text.slice(0, MOST.proseCharacters).replaceAll('\r', '');
  const paragraphs = prose.split(/\n\s*\n|\n(?=Title:|(?:[-*]|\d+\.) \[)/).map(rowOfParagraph);
  const titled = paragraphs.filter((row) => fieldOf(row, 'title'));
  return titled.length > 0 ? titled : piecesOf(prose);
}

/** Whatever a tool answered, as a few short pieces of plain text. */
export function excerptsOf(answer: ToolAnswer): Excerpt[] {
  return rowsIn(answer)
    .slice(0, MOST.excerpts)
    .map((row) => ({
      title: cleanText(fieldOf(row, 'title'), MOST.title) || null,
      text: cleanText(fieldOf(row, 'text'), MOST.text),
      url: webLink(fieldOf(row, 'url')),
      publishedOn: localDateSchema.safeParse(fieldOf(row, 'date').trim().slice(0, 10)).data ?? null,
    }))
    .filter(({ title, text }) => title ?? text);
}
