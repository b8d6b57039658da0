import type * as english from '../install.ts';

export const installText: typeof english.installText = {
  title: 'Fiftyをインストール',
  iosSteps: [
    'ブラウザのツールバーで共有ボタンをタップします。',
    '下にスクロールして「ホーム画面に追加」を選びます。',
    '電波があるうちに、追加されたアイコンから一度Fiftyを開きます。',
  ],
  iosNote:
    'プレイの前にインストールしてください。Safariで記録した試合はアプリに表示されず、Safariは1週間開かなかったサイトのデータを消去します。試合は設定のバックアップで移せます。',
  otherSteps: [
    'ブラウザのメニューを開きます。',
    '「アプリをインストール」「ホーム画面に追加」「Dockに追加」のいずれかを選びます。',
  ],
  otherNote:
    '項目がない場合は、このページをブックマークしてください。同じようにオフラインで使えます。',
};
