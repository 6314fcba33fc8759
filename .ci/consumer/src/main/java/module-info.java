module consumer {
    requires dev.facedown.barbarossa;
    requires dev.facedown.skull;
}
