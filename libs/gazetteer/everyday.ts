/** Where place names and everyday language overlap. */
import { keyOf } from './spelling.js';

const words = (list: string): string[] => list.trim().split(/\s+/);

/** Names that are as often a word, a brand or a person. */
export const COMMON_WORDS = new Set(
  words(`
    日照 开封 大同 来宾 白银 东方 安康 长治 朝阳 中山 合作 同仁 阿里 无为 四会 三明 四平 五常 三河 天门 天长 天水
    大安 安宁 安达 安国 北安 永安 福安 永康 新民 新星 新乐 双河 高平 原平 开平 开原 开远 兴安 海北 海西 临海 临江
    江山 河间 沙河 红河 万源 万象 明光 灯塔 磐石 铁力 榆树 玉树 樟树 仙桃 龙井 龙泉 普洱 高安 高密 会理 中卫 保定
    弥勒 海伦 凯里 北票 香格里拉 京城 汉堡 比萨 大田 新山 金边 桃园 林肯 杰克逊 亚历山大 维多利亚 达尔文 亚伦
    约克 巴斯 科克 里加 利马 基多 吉达 萨那 马累 罗利 里约 里尔 列日 德里 中环 金钟 前海 后海 上地 上城 东城 西城
    福田 南山 滨江 江北 白云 金牛 锦江 湖里 集美 南开 大兴 宝山 鸟巢 哈佛 北大 清华 九龙 金桥 滨海 清河
    Nice Mobile Reading Bath Split Cork Male Buffalo Phoenix Boulder Aspen Mesa Eugene Lincoln Madison Jackson
    Charlotte Austin Victoria Regina Hamilton Darwin Florence Sofia Montgomery Augusta Savannah Providence
    Riverside Midland Billings Olympia Columbia Cologne Palma York Windsor Wellington Aba Ili Anda Bole Mile
    Aden Gent Rio Shangri-La Midway Logan Kennedy Reagan Pearson Hobby Penn Bund Hamad Admiralty
    CAN THE AND FOR SAT SUN MAN SEA PER DEC MAR JAN VIP BUS CAR TEN ADD MAD SIN HAM BUD SHE PDF API
    BIO DAD FAT LED LIT PIT PEN SAW GOT SOF ADA BOD BAR DIG INC BOM DOH GIG KIN MIT SAP PAP MAA ACC
  `).map(keyOf),
);

/** Many cities have one of these, so it counts only in a text that names its city. */
export const GENERIC_NAMES = new Set(
  `会展中心, 国际会展中心, 国际博览中心, 会议展览中心, 高新区, 科技园, 软件园, 科学城, 金融城, 工业园区, 园区, 新区, 市民中心,
  世纪城, 东部新城, 钟楼, 鼓楼, 鼓楼区, 人民广场, 五一广场, 中山广场, 天鹅湖, 双子塔, 首都, 中部, 中途, 太平, 凤凰, 观音, 荷花,
  北郊, 河东, 两江, 三峡, 天山, 白塔, 新桥, 黄花, Capital, Central, Central Station, Central District, Industrial Park,
  New District, Science City, Financial City, Software Park, High-Tech Zone, Bell Tower, Swan Lake, Green Lake,
  Convention and Exhibition Center, International Convention and Exhibition Center, International Convention Center,
  International Expo Center, Hauptbahnhof, Centraal, Midi`
    .split(',')
    .map(keyOf),
);

/** Words that lend a character to a false name: 周五常州 has no 五常, nor 每天津贴 any 天津. */
export const OVERLAPPING_WORDS = words(`
  周一 周二 周三 周四 周五 周六 周日 周天 期三 期四 期五 期六 期日 期天 拜三 拜四 拜五 拜六 拜天
  今天 明天 后天 当天 每天 昨天 两天 三天 一天 全天 半天 早上 晚上 马上 网上 以上 路上 加上 线上 会上
  津贴 完成 都要 都是 都可以 都行 会议 开会 安排 同事 同时 大概 大约 中午 中心 中间 其中 公司 经理 东西 方便 方案 方向
  照常 照旧 照片 海鲜 海外 海景 海边 北边 南边 东边 西边 平台 后台 前台 出来 回来 过来 宾馆 酒店 长期 长途 时长
  高铁 高速 最高 最新 重新 更新 三点 四点 五点 六点 安全 安静 保证 确保 定了 预定 确定 连续 连接 一连
`);

/** After these, a name is a street or a dish: 北京路, 上海菜, Oxford Street. But 去上海路上 and 上海路演 are trips. */
export const NOT_A_PLACE_AFTER =
  /[东南西北中]?(?:路(?![上演过程费线途])|大街|大道|街(?![道头区]))|菜|话(?![剧题])|烤鸭|拉面|小吃|啤酒(?!节)|炒饭| (?:(?:east|west|north|south|middle) )?(?:road(?! ?(?:show|trip))|rd|street|avenue|ave|boulevard|blvd|duck|cuisine|dialect)\b/iy;

/** After these, a name may only describe something that is elsewhere: 北京时间, 南京银行. */
export const MAYBE_ELSEWHERE_AFTER =
  /时间|银行|航空|大厦|饭店|人(?![民均员才工])| (?:time|airlines|airways)\b/iy;
