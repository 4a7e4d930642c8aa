import { expect, it } from '@jest/globals';
import { HIDDEN_NUMBER, withoutDocumentNumbers } from './document-numbers.js';

it.each([
  '身份证<11010519491231002X>，下周二去上海',
  '张伟 <110105 19491231 002x>，李娜<110105-1990-0101-1234>',
  '<１１０１０５１９４９１２３１００２Ｘ>',
  '身份证号是<1101051949123100>',
  '<E12345678>和<EA1234567>，<g12345678>',
  '护照号码：<E 1234 5678>',
  '护照换成了<PE0123456> 3月9日去上海',
  '港澳通行证 <C12345678>',
  'my passport is <C01X00T47>.',
  'Passport no. <533380006>, 2027-03-09 to London',
  'ID number: <A123456>',
])('hides the document in %s', (marked) => {
  expect(withoutDocumentNumbers(marked.replace(/[<>]/g, ''))).toBe(marked.replace(/<.*?>/g, HIDDEN_NUMBER));
});

it.each([
  '带护照坐CA1501，再坐G1234，预算120000元',
  '护照2027-03-09到期，证件20270309过期',
  'passport CA1501 10:00',
  '国航会员号123456789012，阿联酋航空常旅客号 EK1234567',
  '订单号E12345678，取票号 E123456789',
  'booking id 12345678, call 13800138000',
  '订单 202703091234567890',
])('leaves %s', (text) => {
  expect(withoutDocumentNumbers(text)).toBe(text);
});
