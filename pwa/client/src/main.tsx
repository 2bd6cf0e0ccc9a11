import { render } from "preact";
import { Game } from "./pages/Game";
import { Help } from "./pages/Help";
import { Home } from "./pages/Home";
import { PastGames } from "./pages/PastGames";
import { Settings } from "./pages/Settings";
import { route } from "./routes";
import { settings } from "./settings";
import { useStore } from "./store";
import { ignoreDoubleTaps } from "./ui/doubleTap";
import "./styles/index.css";

function Screen() {
  const [name, id] = useStore(route).path;
  if (name === "game" && id) return <Game key={id} id={id} />;
  if (name === "games") return <PastGames />;
  if (name === "help") return <Help />;
  if (name === "settings") return <Settings />;
  return <Home />;
}

function App() {
  const { fourColours, largerCards } = useStore(settings);
  return (
    <div class="app" data-four-colours={fourColours} data-larger-cards={largerCards}>
      <Screen />
    </div>
  );
}

ignoreDoubleTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
