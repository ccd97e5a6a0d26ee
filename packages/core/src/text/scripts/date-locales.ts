import type { Chrono } from 'chrono-node';

/** A language whose dates chrono-node reads. */
export interface DateLocale {
  load(): Promise<{ casual: Chrono }>;
  /** Some part of any relative date. Each locale takes 10 to 30 ms to load, so only a text with one is offered to it. */
  hint: string;
  /** The word for a week. chrono-node gives one day for "last week", and does not say that a week was meant. */
  week: string;
  /** The periods that chrono-node passes over: a pattern, its unit, and how many back. A group may give the count. */
  periods?: [pattern: string, unit: 'day' | 'week' | 'month' | 'year', back?: number][];
}

// biome-ignore format: a table
export const DATE_LOCALES: readonly DateLocale[] = [
  { load: () => import('chrono-node/de'), week: 'woche', hint: '(?:vor)?gestern|heute|letzte[mnrs]?|vor \\S+ (?:tag|woche|monat|jahr)e?n?|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch' },
  {
    load: () => import('chrono-node/fr'), week: 'semaine',
    // German "hier" is "here", so the French one needs a French word before it.
    hint: "(?:^|(?:on|ai|as|avons|avez|dit|fait|parlé|discuté|quoi|de|soir) [^.?!]{0,60}|d['’]|avant-)hier|aujourd['’]hui|derni[eè]re?|il y a|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche",
    periods: [['avant-hier', 'day', 2]],
  },
  {
    load: () => import('chrono-node/es'), week: 'semana', hint: '(?:ante)?ayer|anoche|hoy|pasad[oa]|hace \\d+|lunes|martes|miércoles|jueves|viernes',
    periods: [['anteayer', 'day', 2], ['anoche', 'day', 1], ['semana pasada', 'week', 1], ['mes pasado', 'month', 1], ['año pasado', 'year', 1], ['hace (\\d+) d[ií]as?', 'day'], ['hace (\\d+) semanas?', 'week']],
  },
  {
    load: () => import('chrono-node/pt'), week: 'semana', hint: '(?:ante)?ontem|hoje|passad[oa]|há \\d+|feira',
    periods: [['anteontem', 'day', 2], ['semana passada', 'week', 1], ['m[eê]s passado', 'month', 1], ['ano passado', 'year', 1], ['há (\\d+) dias?', 'day'], ['há (\\d+) semanas?', 'week']],
  },
  { load: () => import('chrono-node/it'), week: 'settiman', hint: 'ieri|oggi|scors[oa]|(?:giorn|settiman|mes|ann)[aeio] fa|(?:lune|marte|mercole|giove|vener)dì' },
  { load: () => import('chrono-node/nl'), week: 'we(?:ek|ken)', hint: '(?:eer)?gisteren|vandaag|vorige?|afgelopen|geleden|(?:maan|dins|woens|donder|vrij|zater|zon)dag' },
  {
    load: () => import('chrono-node/sv'), week: 'veck', hint: 'i ?går|i ?dag|förrgår|förra|(?:dagar|veckor) sedan',
    periods: [['i går', 'day', 1], ['förra veckan', 'week', 1], ['förra månaden', 'month', 1], ['förra året', 'year', 1], ['(\\d+) dagar sedan', 'day'], ['(\\d+) veckor sedan', 'week']],
  },
  {
    load: () => import('chrono-node/fi'), week: 'viik', hint: 'eilen|tänään|viime|sitten',
    periods: [['viime viikolla', 'week', 1], ['viime kuussa', 'month', 1], ['viime vuonna', 'year', 1]],
  },
  { load: () => import('chrono-node/id'), week: 'minggu (?:yang )?lalu', hint: 'kemarin|hari ini|lalu' },
  { load: () => import('chrono-node/vi'), week: 'tuần', hint: 'hôm|trước' },
  { load: () => import('chrono-node/ru'), week: 'недел', hint: '(?:поза)?вчера|сегодня|прошл[а-я]+|назад|понедельник|вторник|среду|четверг|пятницу|субботу|воскресенье' },
  { load: () => import('chrono-node/uk'), week: 'тиж', hint: '(?:поза)?вчора|сьогодні|минул[а-я]+|тому' },
  { load: () => import('chrono-node/ar'), week: 'سبوع|سابيع', hint: '[أا]مس|البارحة|اليوم|الماضية?|قبل|منذ' },
  {
    load: () => import('chrono-node/ja'), week: '週', hint: '[昨今曜]日|きのう|おととい|先[週月]|日前|週間前',
    periods: [['一昨日|おととい', 'day', 2], ['先週(?!の?.曜)', 'week', 1], ['先月', 'month', 1], ['(\\d+)日前', 'day'], ['(\\d+)週間前', 'week']],
  },
  {
    load: () => import('chrono-node/zh'), week: '(?:周|週|星期)前', hint: '[昨今前]天|昨晚|[上这這][个個]?(?:[周週月]|星期)|星期|去年|天前|月\\d+[日号號]',
    periods: [['上[个個]?(?:[周週]|星期)(?![一二三四五六日天])', 'week', 1], ['上[个個]月', 'month', 1], ['去年', 'year', 1], ['(\\d+) ?天前', 'day']],
  },
];
