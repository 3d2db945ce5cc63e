"""Operations that read, publish and explain what is stored."""
