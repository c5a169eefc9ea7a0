//! Opening a maze that is pasted.

use super::{App, Context};
use crate::catalogue::say;
use crate::files::Item;

impl App {
    pub(super) fn paste(&mut self, text: &str, context: &mut Context) {
        self.notices.clear();
        if self.screen.editor().is_some() {
            return context.say(say!("leave-editor-to-paste"));
        }
        match self.library.add_pasted(text) {
            Ok(file) => {
                self.browser.clear_filter(&self.library);
                self.open(Item::Case { file, case: 0 }, context);
            }
            Err(fault) => context.say(say!("paste-not-opened", fault = fault.brief())),
        }
    }
}
