interface WeekInfo {
  firstDay: number;
}

const [MONDAY, SATURDAY, SUNDAY] = [1, 6, 7];

/** From the Unicode CLDR, for browsers that do not say. */
const FROM_SATURDAY = 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY';
const FROM_SUNDAY =
  'AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW';

export function firstWeekdayByRegion(locale: string): number {
  const region = new Intl.Locale(locale).maximize().region ?? '001';
  if (FROM_SUNDAY.includes(region)) return SUNDAY;
  return FROM_SATURDAY.includes(region) ? SATURDAY : MONDAY;
}

/** The day on which a calendar's week starts, from 1 for Monday to 7 for Sunday. */
export function firstWeekday(locale: string): number {
  const known = new Intl.Locale(locale) as { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo };
  return (known.getWeekInfo?.() ?? known.weekInfo)?.firstDay ?? firstWeekdayByRegion(locale);
}
