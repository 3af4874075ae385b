import './without-eval'
import '../ui/styles/index.css'
import '../ui/styles/kit.css'
import './app.css'
import { Router } from '@solidjs/router'
import { render } from 'solid-js/web'
import { FeaturesContext } from '../frame/features'
import { features } from './features'
import { firstTexts } from './first-texts'
import { Root } from './Root'
import { routes } from './routes'

firstTexts().then(() =>
  render(
    () => (
      <FeaturesContext.Provider value={features}>
        <Router root={Root}>{routes}</Router>
      </FeaturesContext.Provider>
    ),
    document.body,
  ),
)
