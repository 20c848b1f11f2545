pub(crate) use crate::mcts::rank;
