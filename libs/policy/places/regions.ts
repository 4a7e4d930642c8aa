import { placeKey } from './names.js';

const US_STATES = new Map(
  `AL Alabama,AK Alaska,AZ Arizona,AR Arkansas,CA California,CO Colorado,CT Connecticut,DE Delaware,
  DC District of Columbia,FL Florida,GA Georgia,HI Hawaii,ID Idaho,IL Illinois,IN Indiana,IA Iowa,KS Kansas,
  KY Kentucky,LA Louisiana,ME Maine,MD Maryland,MA Massachusetts,MI Michigan,MN Minnesota,MS Mississippi,
  MO Missouri,MT Montana,NE Nebraska,NV Nevada,NH New Hampshire,NJ New Jersey,NM New Mexico,NY New York,
  NC North Carolina,ND North Dakota,OH Ohio,OK Oklahoma,OR Oregon,PA Pennsylvania,RI Rhode Island,
  SC South Carolina,SD South Dakota,TN Tennessee,TX Texas,UT Utah,VT Vermont,VA Virginia,WA Washington,
  WV West Virginia,WI Wisconsin,WY Wyoming`
    .split(/,\s*/)
    .map((state) => [state.slice(0, 2), state.slice(3)]),
);

const CHINESE_PROVINCES =
  `北京 Beijing 天津 Tianjin 河北 Hebei 山西 Shanxi 内蒙古 InnerMongolia 辽宁 Liaoning 吉林 Jilin
  黑龙江 Heilongjiang 上海 Shanghai 江苏 Jiangsu 浙江 Zhejiang 安徽 Anhui 福建 Fujian 江西 Jiangxi 山东 Shandong
  河南 Henan 湖北 Hubei 湖南 Hunan 广东 Guangdong 广西 Guangxi 海南 Hainan 重庆 Chongqing 四川 Sichuan 贵州 Guizhou
  云南 Yunnan 西藏 Tibet 陕西 Shaanxi 甘肃 Gansu 青海 Qinghai 宁夏 Ningxia 新疆 Xinjiang`.split(/\s+/);

const COUNTRY_OF_REGION = new Map([
  ...CHINESE_PROVINCES.map((name) => [placeKey(name), 'CN'] as const),
  ...[...US_STATES.values()].map((name) => [placeKey(name), 'US'] as const),
]);

/** `Illinois` for `IL`. */
export function stateName(code: string): string | undefined {
  return US_STATES.get(code.toUpperCase());
}

/** The country of a Chinese province or an American state. */
export function countryOfRegion(name: string): string | undefined {
  return COUNTRY_OF_REGION.get(placeKey(name));
}
