"""The system's Firefox. Playwright drives only a build of its own, so this uses Mozilla's Marionette."""

from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.marionette import Marionette

from support.site import eventually

_MIDDLE = """
const { x, y, width, height } = document.querySelector(arguments[0]).getBoundingClientRect();
return [Math.round(x + width / 2), Math.round(y + height / 2)];
"""


class Firefox:
    def __init__(self, executable, url, folder):
        self.url = url
        self._driver = Marionette(
            bin=executable, headless=True, port=0, workspace=str(folder), gecko_log=str(folder / "gecko.log")
        )
        self._driver.start_session()

    def close(self):
        self._driver.cleanup()

    def open(self, path, width=1366, height=740):
        self._driver.set_window_rect(width=width, height=height)
        self._driver.navigate(self.url + path)

    def shows(self, selector, words=""):
        """Waits for an element that is displayed and holds the words."""

        def found():
            try:
                candidates = self._driver.find_elements("css selector", selector)
                return next((one for one in candidates if one.is_displayed() and words in one.text), None)
            except (NoSuchElementException, StaleElementException):
                return None

        return eventually(found)

    def click(self, selector, words=""):
        self.shows(selector, words).click()

    def type(self, selector, text):
        (field := self.shows(selector)).clear()
        field.send_keys(text)

    def enter(self, frame):
        """Until the next page is opened."""
        self._driver.switch_to_frame(self.shows(frame))

    def value(self, selector):
        return self.shows(selector).get_property("value")

    def drag(self, origin, target, right=0, down=0):
        """From the middle of one spot to that of another, or to so many pixels from it."""
        (x, y), (to_x, to_y) = (self._middle(name) for name in (origin, target))
        mouse = self._driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).pointer_down().pointer_move(to_x + right, to_y + down, duration=200)
        mouse.pointer_up().perform()

    def _middle(self, name):
        return self._driver.execute_script(_MIDDLE, [f'[data-spot="{name}"]'])
