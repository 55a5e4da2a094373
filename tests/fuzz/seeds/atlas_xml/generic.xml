<TextureAtlas imagePath="birds.png" width="24" height="16">
  <sprite n="owl" x="1" y="2" w="6" h="4" oX="2" oY="1" oW="9" oH="8" r="y">
    <vertices>2 1 6 1 6 7</vertices>
    <verticesUV>7 2 7 6 1 6</verticesUV>
    <triangles>0 1 2</triangles>
  </sprite>
</TextureAtlas>
