/* What a test can do to a page, and see in it. See harness/tests/support/browser.h. */

/** @param {string} selector */
function all(selector) {
    return [...document.querySelectorAll(selector)];
}

/** @param {string} selector */
function one(selector) {
    const element = document.querySelector(selector);
    if (!(element instanceof HTMLElement)) throw new Error(`nothing is ${selector}`);
    return element;
}

/** @param {string} selector */
function texts(selector) {
    return all(selector).map((element) => element.textContent).join("|");
}

/**
 * @param {string} selector
 * @param {string} name
 */
function attributesOf(selector, name) {
    return all(selector).map((element) => element.getAttribute(name)).sort().join(" ");
}

/** @param {string} selector */
function click(selector) {
    one(selector).click();
}

/** @param {string} key */
function press(key) {
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

/**
 * Types in a box, or chooses from a menu.
 * @param {string} label
 * @param {string} value
 */
function enter(label, value) {
    const control = Object.assign(one(`[aria-label="${label}"]`), { value });
    control.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Such as "Ke1 ke8", in the order of the character codes. */
function pieces() {
    return attributesOf("[data-piece]", "data-piece");
}

/**
 * @param {string} fen
 * @param {string} moves As page_moves writes them.
 */
function piecesAfter(fen, moves) {
    const stepper = new Stepper(fen, stepsOf(moves));
    stepper.goTo(Infinity);
    document.body.replaceChildren(stepper.element);
    return pieces();
}

/** @param {() => unknown[]} steps */
function drive(steps) {
    let seen;
    try {
        seen = steps().map(String);
    } catch (error) {
        seen = `${error}`;
    }
    const answer = encodeURIComponent(JSON.stringify(seen));
    document.documentElement.replaceChildren(`ANSWER ${answer} `);
}
