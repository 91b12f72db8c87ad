// Signs in, and shows the page that the address names: `#/` or `#/<campaign>/<view>`.

import { Api, Problem } from "./api.js";
import { Campaign } from "./campaign.js";
import { closeDialogs } from "./dialogs.js";
import { fill } from "./dom.js";
import { campaignPage } from "./pages/campaign.js";
import { campaignsPage } from "./pages/campaigns.js";
import { restoreTheme } from "./pages/masthead.js";
import { signInPage, troublePage } from "./pages/sign-in.js";
import { currentToken, forgetToken, keepToken } from "./tokens.js";

const root = document.getElementById("page");
let account = null;
let open = null;

async function signIn(token) {
  // Anything else could not be sent in a header.
  if (!/^[ -~]+$/.test(token)) throw new Problem({ status: 401 });
  const api = new Api(token);
  const me = await api.get("/me");
  keepToken(token, me);
  let games;
  return { token, api, me, signOut, games: async () => (games ??= (await api.get("/rulesets")).items) };
}

function signOut() {
  forgetToken();
  history.replaceState(null, "", location.pathname);
  route();
}

async function route() {
  const token = currentToken();
  const [, id, view] = location.hash.split("/");
  closeDialogs();
  if (open?.show && account?.token === token && open.id === id) return open.show(view);

  open?.closing.abort();
  const visit = (open = { closing: new AbortController() });
  const { signal } = visit.closing;
  document.title = "Retcon";
  if (!token) return fill(root, signInPage(route));
  try {
    const signedIn = account?.token === token ? account : await signIn(token);
    if (signal.aborted) return;
    account = signedIn;
    const campaignId = signedIn.me.campaign ?? id;
    const campaign = campaignId && (await Campaign.open(signedIn, campaignId, signal));
    const page = campaign ? campaignPage(campaign, signedIn) : await campaignsPage(signedIn);
    if (signal.aborted) return;
    fill(root, page.element);
    if (!campaign) return;
    Object.assign(visit, { id: campaignId, show: page.show });
    page.show(view);
    campaign.on("end", turnAway);
    campaign.follow();
  } catch (error) {
    if (!signal.aborted) turnAway(error);
  }
}

function turnAway(problem) {
  if (!(problem instanceof Problem)) throw problem;
  const isSeatGone = problem.status === 401 || (problem.code === "unknown_campaign" && !account?.me.admin);
  open.closing.abort();
  open = null;
  closeDialogs();
  if (isSeatGone) forgetToken(currentToken());
  fill(root, isSeatGone ? signInPage(route, true) : troublePage(problem, route));
}

restoreTheme();
addEventListener("hashchange", route);
route();
