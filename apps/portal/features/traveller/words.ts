import type { DocumentKind } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const kindWords: Record<DocumentKind, Words> = {
  national_id: { zh: '身份证', en: 'ID card' },
  passport: { zh: '护照', en: 'Passport' },
};

export const words = {
  documents: { zh: '出行证件', en: 'Travel documents' },
  privacy: {
    zh: '号码加密保存，只在下单时用到，不会发给模型。保存后只显示末几位。',
    en: 'Numbers are stored encrypted, used only for orders, and never sent to the model. Once saved, only the last characters show.',
  },
  documentOf: (name: string) => ({ zh: `${name}的证件`, en: `Document for ${name}` }),
  add: { zh: '添加证件', en: 'Add a document' },
  none: { zh: '还没有证件。订车票或机票时需要。', en: 'No document yet. Tickets need one.' },
  namedYou: { zh: '已指定你代订', en: 'You may book for them' },
  replaces: (masked: string) => ({ zh: `保存后将替换 ${masked}。`, en: `Saving replaces ${masked}.` }),
  kind: { zh: '证件类型', en: 'Kind of document' },
  name: { zh: '姓名（与证件一致）', en: 'Name, as printed' },
  number: { zh: '证件号码', en: 'Number' },
  phone: { zh: '手机号（选填）', en: 'Mobile number (optional)' },
  phoneHint: {
    zh: '有些供应商下单时需要。非大陆号码请带国家码，如 +44。',
    en: 'Some suppliers need it. Outside the mainland, begin with the country code, such as +44.',
  },
  surname: { zh: '姓（拼音或英文）', en: 'Surname, in Latin letters' },
  givenNames: { zh: '名（拼音或英文）', en: 'Given names, in Latin letters' },
  country: { zh: '签发国家或地区代码', en: 'Issuing country’s code' },
  countryHint: { zh: '请填两个字母，如 CN', en: 'Give two letters, such as CN' },
  expiresOn: { zh: '有效期至', en: 'Expires on' },
  bornOn: { zh: '出生日期', en: 'Date of birth' },
  sex: { zh: '性别', en: 'Sex' },
  female: { zh: '女', en: 'Female' },
  male: { zh: '男', en: 'Male' },
  needed: { zh: '请填写此项', en: 'This is needed' },
  remove: { zh: '移除', en: 'Remove' },
  askRemove: (name: string) => ({ zh: `移除 ${name}？`, en: `Remove ${name}?` }),
  bookingsStand: { zh: '已有的预订不受影响。', en: 'What is booked already stays as it is.' },
  arrangers: { zh: '代订人', en: 'Arrangers' },
  arrangersHint: {
    zh: '你指定的同事可以为你预订、填写证件，但看不到完整号码。',
    en: 'Colleagues whom you name can book for you and enter your documents. They never see a whole number.',
  },
  noArrangers: { zh: '目前只有你自己能为你预订。', en: 'Only you can book for you.' },
  email: { zh: '同事的工作邮箱', en: 'Colleague’s work email' },
  nameArranger: { zh: '指定代订人', en: 'Name as arranger' },
} satisfies Phrases;
