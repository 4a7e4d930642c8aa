import { hubName } from '#gazetteer';
import {
  className,
  clockOf,
  dateOf,
  formatDate,
  formatMinutes,
  type Hotel,
  type Instant,
  type Language,
  type LocalDate,
  type Mode,
  type Offer,
  type Spot,
  type TransportOffer,
  type TravelClass,
  type Words,
} from '#travel';

const MODES = { zh: { train: '火车', flight: '飞机' }, en: { train: 'train', flight: 'flight' } } as const;
const ROOMS_ZH = new Map(Object.entries({ single: '单人间', king: '大床房', twin: '双床房' }));

/** Writes the figures and names of a sentence in one language. */
class Wording {
  constructor(private readonly language: Language) {}

  date(date: LocalDate): string {
    return formatDate(date, this.language);
  }

  dates(dates: LocalDate[]): string {
    return this.list(dates.map((date) => this.date(date)));
  }

  moment(instant: Instant): string {
    return `${this.date(dateOf(instant))} ${clockOf(instant)}`;
  }

  minutes(minutes: number): string {
    return formatMinutes(minutes, this.language);
  }

  km(km: number): string {
    const figure = km < 20 ? Math.max(0.1, Math.round(km * 10) / 10) : Math.round(km);
    return `${figure.toLocaleString('en')}${this.language === 'zh' ? '公里' : ' km'}`;
  }

  list(items: string[]): string {
    return items.join(this.language === 'zh' ? '、' : ', ');
  }

  hotel({ name, nameEn }: Pick<Hotel, 'name' | 'nameEn'>): string {
    return this.language === 'en' ? (nameEn ?? name) : name;
  }

  hub({ name }: { name: string }): string {
    return hubName(name)[this.language];
  }

  venue(venue: Spot | null): string {
    return venue?.name ?? (this.language === 'zh' ? '会场' : 'the venue');
  }

  mode(mode: Mode): string {
    return MODES[this.language][mode];
  }

  class(mode: Mode, travelClass: TravelClass): string {
    return className(mode, travelClass)[this.language];
  }

  room(room: string): string {
    return this.language === 'zh' ? (ROOMS_ZH.get(room) ?? room) : room;
  }

  seat(ride: TransportOffer): string {
    return `${ride.number} ${this.class(ride.mode, ride.class)}`;
  }
}

export const zh = new Wording('zh');
export const en = new Wording('en');

export function offerName(offer: Offer): Words {
  return offer.kind === 'room'
    ? { zh: zh.hotel(offer.hotel), en: en.hotel(offer.hotel) }
    : { zh: zh.seat(offer), en: en.seat(offer) };
}
