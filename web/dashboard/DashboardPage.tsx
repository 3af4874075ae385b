import { useNavigate } from '@solidjs/router'
import ChessRook from 'lucide-solid/icons/chess-rook'
import FileUp from 'lucide-solid/icons/file-up'
import Plus from 'lucide-solid/icons/plus'
import Sparkles from 'lucide-solid/icons/sparkles'
import { createSignal, For, type JSX, Show } from 'solid-js'
import { appText } from '#locales/app'
import { clubsText } from '#locales/clubs'
import { dashboardText } from '#locales/dashboard'
import { languageText } from '#locales/language'
import type { Club } from '../../schema/contracts/clubs'
import { useKeptList } from '../account/kept-list'
import { createKeys, fromRoute, request } from '../api'
import { NewClubDialog } from '../clubs/details/NewClubDialog'
import { NewFestivalButton } from '../festival/create/NewFestivalDialog'
import { clubHomePath } from '../frame/paths'
import { useTitle } from '../frame/title'
import { Button, LinkButton, localTimeZone, showFailure, useLanguage, useText } from '../ui'
import { NewTournamentButton } from './NewTournamentDialog'
import { type ActionsProps, Overview } from './Overview'

function SampleButton(props: ActionsProps): JSX.Element {
  const t = useText(dashboardText)
  const navigate = useNavigate()
  const [busy, setBusy] = createSignal(false)
  const keyFor = createKeys()

  async function openSample(): Promise<void> {
    setBusy(true)
    const body = { name: languageText[useLanguage()()].sampleName, timeZone: localTimeZone() }
    const answer = await request('POST', '/tournaments/sample', { body, key: keyFor(body) })
    setBusy(false)
    if (answer.ok) navigate(`/tournaments/${answer.value.id}`)
    else showFailure(answer.error)
  }

  return (
    <Button icon={Sparkles} busy={busy()} disabled={props.disabled} onClick={openSample}>
      {t().sample}
    </Button>
  )
}

export default function DashboardPage(): JSX.Element {
  const t = useText(dashboardText)
  const app = useText(appText)
  const list = useKeptList(fromRoute('/clubs'))
  const clubs = (): Club[] => list.value()?.clubs ?? []
  const club = useText(clubsText)
  const [founding, setFounding] = createSignal(false)
  useTitle(() => [app().tournaments])

  const NewClub = (props: ActionsProps): JSX.Element => (
    <Button variant="quiet" icon={Plus} disabled={props.disabled} onClick={() => setFounding(true)}>
      {club().newClub}
    </Button>
  )

  const Actions = (props: ActionsProps): JSX.Element => (
    <>
      <NewTournamentButton clubs={clubs()} club={null} disabled={props.disabled} />
      <NewFestivalButton clubs={clubs()} club={null} disabled={props.disabled} />
      <Show
        when={props.disabled}
        fallback={
          <LinkButton href="/import" icon={FileUp}>
            {t().import}
          </LinkButton>
        }
      >
        <Button icon={FileUp} disabled>
          {t().import}
        </Button>
      </Show>
      <SampleButton disabled={props.disabled} />
      <Show when={clubs().length === 0}>
        <NewClub disabled={props.disabled} />
      </Show>
    </>
  )

  const ClubLinks = (props: ActionsProps): JSX.Element => (
    <Show when={clubs().length > 0}>
      <nav class="row club-links" aria-label={t().clubs}>
        <For each={clubs()}>
          {({ id, name }) => (
            <LinkButton href={clubHomePath(id)} icon={ChessRook}>
              {name}
            </LinkButton>
          )}
        </For>
        <NewClub disabled={props.disabled} />
      </nav>
    </Show>
  )

  return (
    <>
      <Overview
        title={app().tournaments}
        clubs={clubs()}
        actions={Actions}
        links={ClubLinks}
        emptyHelp={t().emptyHelp}
      />
      <Show when={founding()}>
        <NewClubDialog onClose={() => setFounding(false)} />
      </Show>
    </>
  )
}
