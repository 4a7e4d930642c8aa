/** For comparing names: no case, width, accents, spaces or punctuation. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A staff number or a code as it is stored: without full-width digits, or a spreadsheet's `.0`. */
export function codeIn(cell: string): string {
  return cell.normalize('NFKC').replace(/^(\d+)\.00?$/, '$1');
}

/** For comparing codes. A spreadsheet drops the zeros of `001234`, and may write it as `1,234`. */
export function numberKey(code: string): string {
  const text = codeIn(code).toLowerCase();
  return (/^\d{1,3}(?:[,.' ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text).replace(/^0+(?=\d+$)/, '');
}

/** The address in `Li Wei <li@example.com>` or `mailto:li@example.com`, or else the text itself. */
export function emailIn(cell: string): string {
  const text = cell.normalize('NFKC').toLowerCase();
  return (/[<(]([^<>()]*)[>)]$/.exec(text)?.[1] ?? text).replace(/^mailto:/, '').trim();
}

export function groupedBy<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string | null,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

interface Known {
  name: string;
  email: string;
  staffNumber: string | null;
}

/** Finds people by what a list calls them. */
export class Lookup<Someone extends Known> {
  private readonly emails: Map<string, Someone[]>;
  private readonly numbers: Map<string, Someone[]>;
  private readonly names: Map<string, Someone[]>;

  constructor(people: Someone[]) {
    this.emails = groupedBy(people, ({ email }) => email);
    this.numbers = groupedBy(people, ({ staffNumber }) => staffNumber && numberKey(staffNumber));
    this.names = groupedBy(people, ({ name }) => nameKey(name));
  }

  byEmail(email: string): Someone[] {
    return this.emails.get(email) ?? [];
  }

  byNumber(staffNumber: string): Someone[] {
    const alike = this.numbers.get(numberKey(staffNumber)) ?? [];
    const exact = alike.length > 1 && alike.find((each) => each.staffNumber === staffNumber);
    return exact ? [exact] : alike;
  }

  /** By address, staff number or name; also `Wei Li (E001)` and `Li, Wei`. */
  byAny(text: string): Someone[] {
    const inner = emailIn(text);
    if (inner.includes('@')) return this.byEmail(inner);
    const readings = [
      this.byNumber(inner),
      this.names.get(nameKey(text)),
      this.names.get(nameKey(text.split(/[,，]/).reverse().join(''))),
    ];
    return readings.find((found) => found?.length) ?? [];
  }
}
