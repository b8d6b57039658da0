import type * as english from '../en/leagues.ts';

export const leagueText: typeof english.leagueText = {
  league: 'リーグ戦',
  spread: 'ラウンドを複数の日に分ける',
  firstDay: '最初の試合日',
  time: '開始時刻',
  apart: 'ラウンドの間隔',
  unit: '単位',
  units: {
    weeks: '週',
    days: '日',
  },
  badInterval: (most: number): string => `ラウンドの間隔は1〜${most}日にしてください。`,
  lastDay: (day: string): string => `最終ラウンドは${day}です。`,
  today: '今日',
  overdue: '未消化の試合',
  nextDay: '次の試合日',
  early: '前倒しの試合',
  changeDate: '日付を変更',
  dateOf: (round: number): string => `第${round}ラウンドの日付`,
  shiftLater: '以降のラウンドも同じ日数ずらす',
  usualDay: (day: string): string => `${day}に戻す`,
  calendar: 'カレンダーに追加',
  calendarHelp: '日程が変わったら、ファイルをもう一度ダウンロードして読み込んでください。',
  playNextOn: (day: string): string => `次の試合は${day}です`,
  matchLeft: '未消化の試合があります',
  openLeague: 'リーグ戦を開く',
};
