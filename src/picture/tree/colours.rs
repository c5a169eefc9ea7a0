//! The colours of the search tree.

use ratatui::style::Style;

use crate::picture::look::inked;
use crate::picture::palette::{BLACK, WHITE};
use crate::picture::{Ink, Look, Role, Theme};
use crate::run::tree::NodeState;
use crate::search::Rule;

impl Look {
    pub(crate) fn node(self, state: NodeState) -> Style {
        match self.has_colour() {
            true => inked(self.theme.node(state)).bold(),
            false
                if state.loudness() > NodeState::Works.loudness()
                    || matches!(state, NodeState::Cut(_)) =>
            {
                Style::new().reversed().bold()
            }
            false => Style::new(),
        }
    }

    pub(crate) fn tip(self, state: NodeState) -> Style {
        if self.has_colour() { inked(self.theme.tip(state)).bold() } else { self.node(state) }
    }
}

impl Theme {
    /// A node of the tree. The present walk and its end look as they do in the maze.
    pub(crate) fn node(self, state: NodeState) -> Ink {
        let ink = self.filled(match state {
            NodeState::SparedLater => [237, 254, 255],
            NodeState::Spared => [95, 224, 254],
            NodeState::ToCome => [242, 248, 251],
            NodeState::Entered => [60, 110, 245],
            NodeState::UnderWay => [17, 153, 248],
            NodeState::Cut(rule) => hues(rule)[0],
            NodeState::CutLater(rule) => hues(rule)[1],
            NodeState::Works => [41, 41, 236],
            NodeState::Walk => [33, 26, BLACK],
            NodeState::WrongCut => [WHITE, BLACK, BLACK],
            NodeState::Current => [226, 220, BLACK],
        });
        let is_pale = matches!(state, NodeState::Spared | NodeState::SparedLater);
        if is_pale { Ink { text: self.pick([252, 242, 242]), ..ink } } else { ink }
    }

    /// The end of the present walk. A cut is as red there as in the maze.
    pub(crate) fn tip(self, state: NodeState) -> Ink {
        if matches!(state, NodeState::Cut(_)) { self.block(Role::Cut) } else { self.node(state) }
    }

    /// The colour of the edge that leads to a node.
    pub(crate) fn edge(self, state: NodeState) -> u8 {
        self.pick(match state {
            NodeState::SparedLater => [238, 252, 252],
            NodeState::Spared => [95, 217, 251],
            NodeState::ToCome | NodeState::CutLater(_) => [244, 244, 246],
            NodeState::UnderWay | NodeState::Entered | NodeState::Cut(_) | NodeState::WrongCut => {
                [103, 67, 240]
            }
            NodeState::Works => [41, 28, BLACK],
            NodeState::Walk | NodeState::Current => [39, 26, BLACK],
        })
    }
}

/// A rule's colours in each theme: for a cut that has been made, and for one to come.
fn hues(rule: Rule) -> [[u8; 3]; 2] {
    let [made, later] = match rule {
        Rule::Parity => [[37, 30], [23, 116]],
        Rule::Count => [[136, 94], [58, 180]],
        Rule::Distance => [[196, 160], [88, 210]],
        Rule::Route => [[208, 208], [130, 222]],
        Rule::Room => [[200, 162], [90, 218]],
        Rule::Typed(_) => [[135, 92], [55, 183]],
    };
    [[made[0], made[1], 238], [later[0], later[1], 249]]
}
