package dev.facedown.examples.lab.training;

import dev.facedown.skull.internal.bot.HiddenLayer;
import dev.facedown.skull.internal.bot.MoveDistribution;
import dev.facedown.skull.internal.bot.Network;
import dev.facedown.skull.internal.bot.PlayerFacts;
import dev.facedown.skull.internal.bot.SparseFeatures;
import java.util.List;

/**
 * One move of the learner's, with the forward passes that backpropagation will need.
 *
 * @param players the mover, and then the others whose chances the critic gives
 * @param chance how likely the move was to be played, uniform moves included
 */
record Decision(List<PlayerFacts> players, Pass actor, Pass critic, int move, float chance) {

    /** A network's inputs, and what it made of them. */
    @SuppressWarnings("ArrayRecordComponent") // A pass is never compared, and the array is never changed.
    record Pass(SparseFeatures situation, SparseFeatures[] outputs, HiddenLayer hidden, MoveDistribution chances) {
        static Pass through(Network network, SparseFeatures situation, SparseFeatures[] outputs) {
            HiddenLayer hidden = network.hiddenLayer(situation);
            return new Pass(situation, outputs, hidden, new MoveDistribution(network.scores(outputs, hidden)));
        }

        void backpropagate(float[] slopes, Gradient gradient) {
            gradient.add(situation, hidden, outputs, slopes);
        }
    }
}
