import './spectator.css'
import { startFinding } from './find'
import { startFindingInFestival } from './find-in-festival'
import { startFollowing } from './follow'
import { forgetOldest } from './kept'
import { forgetWithdrawn } from './kept-cards'
import { stayLive } from './live'
import { standIn } from './offline-page'
import { confirmLoadedPage, reloadAfterOutage } from './possibly-old'

const { home, festival } = document.body.dataset

confirmLoadedPage()
forgetOldest()
forgetWithdrawn(document)
if (home || festival) {
  const following = startFollowing()
  if (home) startFinding(home, following.mark)
  else startFindingInFestival(following.show)
  stayLive(home, following)
} else if (document.getElementById('last-known')) void standIn()
else reloadAfterOutage()
