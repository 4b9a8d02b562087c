import { connect } from "../net/connection.js";
import { logIn } from "../net/login.js";
import { byId } from "./live.js";

const REMEMBERED_ACCOUNT = "realmsmith.account";

/** @param {number} place */
function onQueued(place) {
  byId("login-problem").textContent = `The realm is full. You are number ${place} in the queue.`;
}

/** Returns once the player has logged in. @param {() => void} onLost Called when the connection ends, later on. */
export function askForLogin(onLost) {
  const form = /** @type {HTMLFormElement} */ (byId("login"));
  const { account, password, enter } = form;
  account.value = sessionStorage.getItem(REMEMBERED_ACCOUNT) ?? "";
  form.hidden = false;
  (account.value ? password : account).focus();

  return new Promise((resolve) => {
    form.onsubmit = async (event) => {
      event.preventDefault();
      enter.disabled = true;
      byId("login-problem").textContent = "";
      try {
        await connect(await logIn(account.value.trim(), password.value), { onQueued, onLost });
        sessionStorage.setItem(REMEMBERED_ACCOUNT, account.value);
        form.hidden = true;
        resolve(null);
      } catch (error) {
        byId("login-problem").textContent = /** @type {Error} */ (error).message;
        password.focus();
      }
      password.value = "";
      enter.disabled = false;
    };
  });
}
