/** The invite for a captain who has just been given his first ship. */

import { openDialog } from "../../common/dialogs.js";
import { keep, keysTo } from "../../common/keyring.js";
import { t } from "../../common/messages.js";
import { attempt, toast } from "../../common/notices.js";
import { h } from "../../common/render.js";
import { SharedLink } from "../../common/shell/links.js";

/** @import { Context } from "../view.js" */

/**
 * Only his is made: any other may be in print.
 * @param {Context} context
 * @param {string} seat
 */
export function welcome(context, seat) {
  const { id, invited, creator } = context.envelope;
  const isOpen = () =>
    context.envelope.seats.some((each) => each.seat === seat && each.kind === "open");
  if (!isOpen() || Object.hasOwn(invited ?? {}, seat)) return;
  const name = context.nameOf(seat);
  if (!invited)
    return toast(t("Ask {host} to invite {name}.", { host: context.nameOf(creator), name }));
  attempt(async () => {
    const { invites } = await context.request("/invites", { seat, if_open: true });
    keep(id, { invites: { ...keysTo(id).invites, ...invites } });
    const title = t("Invite for {seat}", { seat: name });
    const link = new SharedLink(title, `/games/${id}#invite=${invites[seat]}`);
    const drawn = () => isOpen() || dialog.close();
    const dialog = openDialog(title, () => [
      h("p", { drawn }, t("Scanning this puts the card on {name}’s phone.", { name })),
      link.view(),
    ]);
  });
}
