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
import { fromRoute, newKey, request, useFetched } from '../api'
import { NewClubDialog } from '../clubs/details/NewClubDialog'
import { clubHomePath } from '../frame/paths'
import { useTitle } from '../frame/title'
import { Button, LinkButton, localTimeZone, showFailure, useLanguage, useText } from '../ui'
import { NewTournamentButton } from './NewTournamentDialog'
import { Overview } from './Overview'

function SampleButton(): JSX.Element {
  const t = useText(dashboardText)
  const navigate = useNavigate()
  const [busy, setBusy] = createSignal(false)

  async function openSample(): Promise<void> {
    setBusy(true)
    const answer = await request('POST', '/tournaments/sample', {
      body: { name: languageText[useLanguage()()].sampleName, timeZone: localTimeZone() },
      key: newKey(),
    })
    setBusy(false)
    if (answer.ok) navigate(`/tournaments/${answer.value.id}`)
    else showFailure(answer.error)
  }

  return (
    <Button icon={Sparkles} busy={busy()} onClick={openSample}>
      {t().sample}
    </Button>
  )
}

export default function DashboardPage(): JSX.Element {
  const t = useText(dashboardText)
  const app = useText(appText)
  const list = useFetched(() => fromRoute('/clubs'))
  const clubs = (): Club[] => list.value()?.clubs ?? []
  const club = useText(clubsText)
  const [founding, setFounding] = createSignal(false)
  useTitle(() => [app().tournaments])

  const NewClub = (): JSX.Element => (
    <Button variant="quiet" icon={Plus} onClick={() => setFounding(true)}>
      {club().newClub}
    </Button>
  )

  const Actions = (): JSX.Element => (
    <>
      <NewTournamentButton clubs={clubs()} club={null} />
      <LinkButton href="/import" icon={FileUp}>
        {t().import}
      </LinkButton>
      <SampleButton />
      <Show when={clubs().length === 0}>
        <NewClub />
      </Show>
    </>
  )

  return (
    <Overview title={app().tournaments} clubs={clubs()} actions={Actions} emptyHelp={t().emptyHelp}>
      <Show when={clubs().length > 0}>
        <nav class="row club-links" aria-label={t().clubs}>
          <For each={clubs()}>
            {({ id, name }) => (
              <LinkButton href={clubHomePath(id)} icon={ChessRook}>
                {name}
              </LinkButton>
            )}
          </For>
          <NewClub />
        </nav>
      </Show>
      <Show when={founding()}>
        <NewClubDialog onClose={() => setFounding(false)} />
      </Show>
    </Overview>
  )
}
