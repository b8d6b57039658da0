import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, ToolButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { FIELD } from '../../components/Page.tsx';
import { QR_CAPACITY, QrCode } from '../../components/QrCode.tsx';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { printNow, usePrintable } from '../../components/use-printable.tsx';
import type { Player } from '../../domain/core/player.ts';
import { markedVoid } from '../../domain/records/link-contents.ts';
import { shareText as t } from '../../i18n/results.ts';
import { canShare, copyText, share } from '../../platform/share.ts';
import { makeLink } from '../../store/sharing/sharing.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { CardPreview, sendImage } from './CardPreview.tsx';
import { PrintedSheets } from './PrintedSheets.tsx';
import { SharedContents } from './SharedContents.tsx';
import { plainText } from './summary.ts';
import { useCard } from './use-card.ts';

export interface ShareDialogProps {
  games: readonly MatchDisplay[];
  players: ReadonlyMap<string, Player>;
  onClose: () => void;
}

export function ShareDialog({ games, players, onClose }: ShareDialogProps): JSX.Element {
  const handingOver = games.length === 1 && games[0]?.view.status === 'playing';
  const [showQr, setShowQr] = useState(handingOver);
  const [uncopied, setUncopied] = useState('');

  // Both are made before any button is pressed, because sharing needs a fresh tap.
  const content = JSON.stringify(
    games.map(({ view, sides, exclusion }) => [
      view.id,
      view.match.events.length,
      sides,
      exclusion,
    ]),
  );
  const { summary, card } = useCard(games, players, content, !handingOver);
  const made = useLoaded(
    () =>
      makeLink(
        games.map(({ view, exclusion }) => (exclusion === 'void' ? markedVoid(view) : view)),
        players,
      ),
    [content],
  );
  const link = made?.ok ? made.value : null;
  usePrintable(() => <PrintedSheets games={games} />);

  const copy = async (text: string, done: string): Promise<void> => {
    const copied = await copyText(text);
    setUncopied(copied ? '' : text);
    if (copied) showToast(done);
  };
  const sendLink = async (url: string): Promise<void> => {
    if ((await share({ text: summary.headline, url })) === 'failed') await copy(url, t.linkCopied);
  };

  const footer = (
    <div class="grid w-full grid-cols-2 gap-2">
      {!handingOver && (
        <Button
          tone="accent"
          class="px-1 leading-tight"
          size="bare"
          data-once
          disabled={!card}
          onClick={() => card && sendImage(card)}
        >
          <Icon name="share" class="mr-1.5 size-5 max-[24rem]:hidden" />
          {card && !canShare({ files: [card] }) ? t.downloadImage : t.sendImage}
        </Button>
      )}
      <Button
        class={handingOver ? 'col-span-2' : undefined}
        tone={handingOver ? 'accent' : 'plain'}
        disabled={!link}
        onClick={() => link && copy(link, t.linkCopied)}
      >
        <Icon name="link" />
        {t.copyLink}
      </Button>
      <div class="col-span-2 flex gap-2 *:flex-1 *:py-1">
        {canShare({ url: location.href }) && (
          <ToolButton
            icon="share"
            label={t.sendLink}
            data-once
            disabled={!link}
            onClick={() => link && sendLink(link)}
          />
        )}
        <ToolButton
          icon="sort"
          label={t.copyText}
          onClick={() => copy(plainText(summary), t.textCopied)}
        />
        {!handingOver && (
          <ToolButton
            icon={showQr ? 'trophy' : 'keys'}
            label={showQr ? t.showCard : t.showQr}
            data-once
            onClick={() => setShowQr(!showQr)}
          />
        )}
        <ToolButton icon="print" label={t.print} data-once onClick={printNow} />
      </div>
    </div>
  );

  return (
    <Dialog
      title={handingOver ? t.handOver : t.title}
      onClose={onClose}
      footer={footer}
      footerBeside
    >
      {handingOver && (
        <ol class="list-decimal pl-5 text-muted leading-tight short:order-1">
          {t.handOverSteps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
      {made?.ok === false && (
        <p role="alert" class="font-semibold text-danger">
          {t.noLink}
        </p>
      )}
      {uncopied && (
        <label class="font-semibold">
          {t.copyByHand}
          <textarea
            key={uncopied}
            readOnly
            rows={3}
            value={uncopied}
            ref={(field) => field?.select()}
            class={`${FIELD} py-2 font-normal`}
          />
        </label>
      )}
      {showQr &&
        link &&
        (link.length <= QR_CAPACITY ? (
          <QrCode text={link} label={t.qr} />
        ) : (
          <p class="py-8 text-center">{t.noQr}</p>
        ))}
      {!handingOver && <CardPreview card={card} headline={summary.headline} />}
      <SharedContents games={games} text={plainText(summary)} />
    </Dialog>
  );
}
